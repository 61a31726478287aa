package org.stk4j.kriging;

import java.util.List;

/**
 * A fitted model with an account of the search: the {@code info} of {@code stk_param_estim}.
 *
 * @param model the model with its estimated parameters and noise
 * @param criterion {@link Param#relik} of that model, priors included, or its {@link Param#looMse};
 *     lower is better
 * @param iterations the steps of the search that found it
 * @param evaluations that search's evaluations of the criterion and its gradient
 * @param converged false if the iteration cap ended the search
 * @param boundsHit the indices of the parameters that ended on a bound; the index after the last
 *     parameter stands for the noise
 * @param jitter the share of each variance that was added to factorise at the estimate; usually 0
 * @param start the model that the search started from
 * @param bounds the limits on the covariance's parameters
 */
public record Estimate(
    Model model,
    double criterion,
    int iterations,
    int evaluations,
    boolean converged,
    List<Integer> boundsHit,
    double jitter,
    Model start,
    Bounds bounds) {}
