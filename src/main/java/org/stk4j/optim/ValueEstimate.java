package org.stk4j.optim;

/**
 * The value of an objective at an evaluated point, without its noise. With no noise, all three are
 * the observed value.
 *
 * @param value the model's median
 * @param lower the lower end of its 95% interval
 * @param upper the upper end of that interval
 */
public record ValueEstimate(double value, double lower, double upper) {}
