% Minimises a noisy function by AKG and by EQI, with a prior on the parameters.
% The twin of NoisyOptimisation.java.

% A recorded draw of noise lets both twins see the same observations.
[x, z] = stk_dataset_twobumps ('noisy1');
noise = double (z) - stk_testfun_twobumps (double (x));
xt = double (stk_sampling_regulargrid (41, 1, [-1; 1]));

for name = {'AKG', 'EQI'}
  model = stk_model ('stk_materncov52_iso', 1);
  model.lognoisevariance = 2 * log (0.2);
  model.prior = struct ('mean', [0; 1], 'invcov', diag (1 ./ [4 1]));
  xi = xt(1:10:end);
  zi = stk_testfun_twobumps (xi) + noise(1:5);
  for n = 6:15
    model.param = stk_param_estim (model, xi, zi);
    posterior = stk_model_gpposterior (model, xi, zi);
    if strcmp (name{1}, 'AKG')
      criterion = stk_sampcrit_akg (posterior, xt);
    else
      criterion = stk_sampcrit_eqi (posterior, 0.8);
    end
    [~, i] = max (feval (criterion, xt));
    xi(n) = xt(i);
    zi(n) = stk_testfun_twobumps (xt(i)) + noise(n);
  end
  show ([name{1} ' points'], xi);
  show ([name{1} ' param'], model.param);
end
