package org.stk4j.surrogate;

/**
 * Predictions in the response's units, one for each point.
 *
 * @param mean the expected value of a new observation
 * @param std the uncertainty of that mean, which leaves out the noise
 * @param lower the lower end of a 95% interval for a new observation, noise included
 * @param upper the upper end of that interval
 */
public record Estimates(double[] mean, double[] std, double[] lower, double[] upper) {}
