% A posterior object with STK's default covariance, updated 60 times at the best of 2,500 points.

domain = [-5 0; 10 15];
candidates = stk_sampling_regulargrid (2500, 2, domain);
x = stk_sampling_halton_rr2 (20, 2, domain);
model = stk_model ('stk_materncov_aniso', 2);
model.lognoisevariance = log (1e-4);
posterior = stk_model_gpposterior (model, x, stk_feval (@stk_testfun_braninhoo, x));

for step = 1:60
    [~, best] = max (feval (stk_sampcrit_ei (posterior), candidates));
    x = candidates(best, :);
    posterior = stk_model_update (posterior, x, stk_feval (@stk_testfun_braninhoo, x));
end
