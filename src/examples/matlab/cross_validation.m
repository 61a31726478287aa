% Checks a model of the Branin-Hoo function by leaving out one point at a time.
% The twin of CrossValidation.java.

xi = stk_sampling_halton_rr2 (16, 2, [-5 0; 10 15]);
zi = stk_testfun_braninhoo (xi);
model = stk_model ('stk_materncov52_aniso', 2);
model.lm = stk_lm_polynomial (1);
model.param = [10; -2.5; -3];

[loo, res] = stk_predict_leaveoneout (model, xi, zi);
show ('mean', loo.mean);
show ('var', loo.var);
show ('normalised residuals', res.norm_res);
