% Efficient global optimisation of Branin: 20 times estimate, predict on a grid, and choose by EI.

domain = [-5 0; 10 15];
candidates = stk_sampling_regulargrid (2500, 2, domain);
x = stk_sampling_halton_rr2 (12, 2, domain);
z = stk_feval (@stk_testfun_braninhoo, x);
model = stk_model ('stk_materncov_aniso', 2);
model.lognoisevariance = log (1e-4);

for step = 1:20
    model.param = stk_param_estim (model, x, z);
    prediction = stk_predict (model, x, z, candidates);
    [~, best] = max (stk_sampcrit_ei_eval (prediction.mean, sqrt (prediction.var), z));
    x = [x; candidates(best, :)];
    z = [z; stk_feval(@stk_testfun_braninhoo, candidates(best, :))];
end
