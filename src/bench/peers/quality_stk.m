% Runs STK on the tasks that Peer.java sends: an anisotropic Matern 5/2,
% re-estimated at each step, and EI on 6,000 fresh candidates, half of them
% uniform and half around the best point at scales from 1e-4 to 0.2.
1;

function values = receive (count)
  values = fread (stdin, count, 'double', 0, 'ieee-be');
end

function say (varargin)
  printf (varargin{:});
  printf ('\n');
  fflush (stdout);
end

function z = evaluate (x)
  say ('%.17g ', x);
  z = receive (1);
end

function model = refit (model, x, z, noisy)
  try
    if noisy
      fresh = model;
      fresh.lognoisevariance = nan;
      [model.param, model.lognoisevariance] = stk_param_estim (fresh, x, z);
    else
      model.param = stk_param_estim (model, x, z);
    end
  catch
    % A failed estimation keeps the last parameters.
  end
end

pkg load stk
warning ('off', 'all');
say ('%s', stk_version ());
while ! isempty (header = receive (6))
  [dim, ~, noisy, initial, budget, seed] = num2cell (header){:};
  rand ('state', seed);
  randn ('state', seed);
  x = reshape (receive (initial * dim), dim, initial)';
  z = arrayfun (@(i) evaluate (x(i, :)), (1:initial)');
  model = stk_model ('stk_materncov52_aniso', dim);
  model.param = zeros (dim + 1, 1);
  while true
    model = refit (model, x, z, noisy);
    merit = z;
    if noisy
      merit = stk_predict (model, x, z, x).mean;
    end
    [~, best] = min (merit);
    if rows (x) == budget
      break
    end
    nearby = x(best, :) + 1e-4 * 2000 .^ rand (3000, 1) .* randn (3000, dim);
    candidates = setdiff ([rand(3000, dim); min(max (nearby, 0), 1)], x, 'rows');
    zp = stk_predict (model, x, z, candidates);
    [~, next] = max (stk_sampcrit_ei_eval (zp.mean, sqrt (zp.var), merit));
    x(end + 1, :) = candidates(next, :);
    z(end + 1) = evaluate (x(end, :));
  end
  say ('%d', best - 1);
end
