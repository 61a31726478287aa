% Minimises the Branin-Hoo function by expected improvement, estimating at each step.
% The twin of EiLoop.java.

box = [-5 0; 10 15];
xt = double (stk_sampling_regulargrid (31 * 31, 2, box));
xi = double (stk_sampling_sobol (10, 2, box));
zi = stk_testfun_braninhoo (xi);
model = stk_model ('stk_materncov52_aniso', 2);

for step = 1:10
  model.param = stk_param_estim (model, xi, zi);
  zp = stk_predict (model, xi, zi, xt);
  [~, i] = max (stk_sampcrit_ei_eval (zp.mean, sqrt (zp.var), zi));
  xi = [xi; xt(i, :)];
  zi = [zi; stk_testfun_braninhoo(xt(i, :))];
  show ('next', xt(i, :));
end
show ('best', min (zi));
