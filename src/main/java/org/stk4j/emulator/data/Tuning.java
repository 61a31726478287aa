package org.stk4j.emulator.data;

public final class Tuning {
 public static final double PLAUSIBLE = 3;
 private Tuning() {}
}
