package org.stk4j.emulator;

/**
 * What an emulator believes of its function at one point.
 *
 * @param mean the model's value; not finite where the function is believed not to be
 * @param std the predictive standard deviation, in the function's units
 */
public record Belief(double mean, double std) {}
