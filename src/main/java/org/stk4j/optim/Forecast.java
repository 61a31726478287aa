package org.stk4j.optim;

/**
 * Predictions of an objective without its noise, in the user's units, one for each point.
 *
 * @param median the central prediction, which is also the mean unless the response was warped
 * @param lower the lower end of the 95% band
 * @param upper the upper end of the 95% band
 */
public record Forecast(double[] median, double[] lower, double[] upper) {}
