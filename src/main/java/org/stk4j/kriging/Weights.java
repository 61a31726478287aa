package org.stk4j.kriging;

/**
 * The solution of {@code K lambda + P multipliers = k} and {@code P' lambda = p}, a column for each
 * target.
 *
 * @param lambda the kriging weights, a row for each observation
 * @param multipliers the Lagrange multipliers, a row for each trend function
 * @param mu the multipliers as {@code stk_predict} returns them: each row times the norm of its
 *     column of P, over the largest norm of a column of K
 */
public record Weights(double[][] lambda, double[][] multipliers, double[][] mu) {}
