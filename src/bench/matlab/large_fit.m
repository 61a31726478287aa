% A model of 500 noisy runs of the borehole function: design, estimate, cross-validate and predict.

domain = [0.05 100 63070 990 63.1 700 1120 9855; 0.15 50000 115600 1110 116 820 1680 12045];
x = stk_sampling_maximinlhs (500, 8, domain);
z = double (stk_testfun_borehole (x)) + randn (500, 1);
model = stk_model ('stk_materncov52_aniso', 8);
model.lognoisevariance = NaN;

[model.param, model.lognoisevariance] = stk_param_estim (model, x, z);
[~, residuals] = stk_predict_leaveoneout (model, x, z);
prediction = stk_predict (model, x, z, stk_sampling_randunif (20000, 8, domain));
