% Estimates the covariance parameters and the noise by restricted likelihood.
% The twin of Estimation.java.

[xi, zi] = stk_dataset_twobumps ('noisy1');
model = stk_model ('stk_materncov52_iso', 1);
model.lognoisevariance = NaN;
show ('start', stk_param_init (model, xi, zi));

[model.param, model.lognoisevariance] = stk_param_estim (model, xi, zi);
show ('param', model.param);
show ('noise std', exp (model.lognoisevariance / 2));
show ('criterion', stk_param_relik (model, xi, zi));
