% RECORD_EQI  Save STK's EQI for a random model, with the predictions it is made of.

function record_eqi (folder, name, noise_variance, quantile_order, batch_size)

model = stk_model ('stk_materncov32_iso', 2);
model.param = [randn() 1];
model.lognoisevariance = log (noise_variance);
xi = rand (6, 2);
xt = [rand(10, 2); xi(1, :)];
posterior = stk_model_gpposterior (model, xi, randn (6, 1));

criterion = stk_sampcrit_eqi (posterior, quantile_order, batch_size);
observed = stk_predict (posterior, xi);
candidates = stk_predict (posterior, xt);
stk4j_save_case (folder, 'stk_sampcrit_eqi', name, struct ( ...
    'zp_mean', candidates.mean, 'zp_std', sqrt (candidates.var), ...
    'zi_mean', observed.mean, 'zi_std', sqrt (observed.var), ...
    'tau2', noise_variance / batch_size, 'quantile_order', quantile_order, ...
    'EQI', feval (criterion, xt), 'current_minimum', criterion.current_minimum));

end
