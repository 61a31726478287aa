% Finds the Pareto front of two objectives by expected hypervolume improvement.
% The twin of TwoObjectives.java.

objectives = @(x) [sum((x - [0.13 0.22]) .^ 2, 2), sum([1 2] .* (x - [0.91 0.74]) .^ 2, 2)];
xt = double (stk_sampling_regulargrid (21 * 21, 2));
xi = double (stk_sampling_sobol (6, 2));
zi = objectives (xi);
reference = [1.5 1.5];
model = stk_model ('stk_materncov52_iso', 2);
model.param = [0; -0.5];

for step = 1:10
  first = stk_predict (model, xi, zi(:, 1), xt);
  second = stk_predict (model, xi, zi(:, 2), xt);
  zp_mean = [first.mean second.mean];
  zp_std = sqrt ([first.var second.var]);
  [~, i] = max (stk_sampcrit_ehvi_eval (zp_mean, zp_std, zi, reference));
  xi = [xi; xt(i, :)];
  zi = [zi; objectives(xt(i, :))];
end
for row = stk_paretofind (zi)'
  show ('front', zi(row, :));
end
show ('hypervolume', stk_dominatedhv (zi, reference));
