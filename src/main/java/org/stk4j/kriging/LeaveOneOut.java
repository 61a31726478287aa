package org.stk4j.kriging;

/**
 * Each observation predicted from all the others, as {@code stk_predict_leaveoneout}.
 *
 * @param mean the predictions
 * @param var their variances, without noise
 * @param residuals observed minus predicted
 * @param normalizedResiduals residuals over their standard deviations, noise included
 */
public record LeaveOneOut(
    double[] mean, double[] var, double[] residuals, double[] normalizedResiduals) {}
