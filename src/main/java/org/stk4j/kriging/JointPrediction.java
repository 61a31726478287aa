package org.stk4j.kriging;

/**
 * Predictions at two sets of points with the covariances between the sets.
 *
 * @param candidates at the M candidates
 * @param reference at the L reference points
 * @param covariance M by L
 */
public record JointPrediction(Prediction candidates, Prediction reference, double[][] covariance) {}
