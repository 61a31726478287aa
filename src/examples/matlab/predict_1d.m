% Predicts in one dimension, without noise and with it.
% The twin of Predict.java.

xt = stk_sampling_regulargrid (9, 1, [-1; 1]);
model = stk_model ('stk_materncov52_iso', 1);
model.param = [log(0.5); log(1 / 0.4)];

[xi, zi] = stk_dataset_twobumps ('noiseless');
zp = stk_predict (model, xi, zi, xt);
show ('mean', zp.mean);
show ('var', zp.var);

[xi, zi] = stk_dataset_twobumps ('noisy1');
model.lognoisevariance = 2 * log (0.2);
zp = stk_predict (model, xi, zi, xt);
show ('noisy mean', zp.mean);
show ('noisy var', zp.var);
