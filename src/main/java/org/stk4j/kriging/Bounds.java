package org.stk4j.kriging;

/**
 * Limits on log parameters.
 *
 * @param lower one for each parameter
 * @param upper one for each parameter
 */
public record Bounds(double[] lower, double[] upper) {}
