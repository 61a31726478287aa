package org.stk4j.optim;

/** Which way an objective is better. */
public enum Goal {
  MINIMIZE,
  MAXIMIZE;

  /** Turns a value into one that is better when smaller, and back. */
  public double loss(double value) {
    return this == MINIMIZE ? value : -value;
  }
}
