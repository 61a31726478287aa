% KRIGING_ESTIMATES  Write COUNT data sets of many kinds, each with the model that STK fits to it.
%
%   CRITERION is the value that STK reaches. Where the matrix is singular to
%   rounding, that is the luckiest of many roundings, several units apart; the
%   median over ranges that differ in the 12th digit then stands for it.

function kriging_estimates (folder, count)

warning ('off', 'all');
types = kriging_types ();
functions = {
    1, @(x) sin (9 * x) + 2 * x
    1, @(x) stk_testfun_twobumps (2 * x - 1)
    2, @(x) stk_testfun_braninhoo (15 * x - [5 0])
    2, @(x) log (stk_testfun_goldsteinprice (4 * x - 2))
    2, @(x) abs (x(:, 1) - 0.4) + (x(:, 2) > 0.6)
    3, @(x) exp (-8 * sum ((x - 0.3) .^ 2, 2)) + exp (-30 * sum ((x - 0.8) .^ 2, 2))
    3, @(x) sin (6 * x(:, 1)) + 7 * sin (6 * x(:, 2)) .^ 2 + x(:, 3) .^ 4
    4, @(x) prod (1 + abs (4 * x - 2) .* [1 0.5 0.1 0.01], 2)
    5, @(x) 10 * sin (pi * x(:, 1) .* x(:, 2)) + 20 * (x(:, 3) - 0.5) .^ 2 + 10 * x(:, 4)
    6, @(x) cos (x * [4; 3; 2; 1; 0.5; 0]) ./ (1 + x(:, 2))};

for i = 1:count
    [dim, f] = functions{randi(rows (functions)), :};
    type = types{randi(12)};
    if dim > 3 && ~ isempty (strfind (type, 'sphcov'))
        type = 'stk_materncov52_aniso';
    end
    v = struct ('xi', rand (dim * (3 + randi (12)) + 2, dim));
    v.zi = double (f (v.xi));
    noise = std (v.zi) * 10 ^ (-2 * rand () - 0.3);
    lnvs = [-Inf, -Inf, NaN, NaN, 2 * log(noise)];
    kind = randi (5);
    v.zi += (kind > 3) * noise * randn (size (v.zi));
    orders = [-1 0 0 0 1];
    v.model = struct ('covariance_type', type, 'order', orders(randi (5)), ...
        'lognoisevariance', lnvs(kind));

    model = stk_model (type, dim);
    model.lm = stk_lm_polynomial (v.model.order);
    model.lognoisevariance = v.model.lognoisevariance;
    try
        [v.param, v.lnv, info] = stk_param_estim (model, v.xi, v.zi);
    catch
        continue
    end
    v.info.crit_opt = info.crit_opt;
    model.param = v.param;
    model.lognoisevariance = v.lnv;
    v.criterion = info.crit_opt;
    if cond (stk_make_matcov (model, v.xi)) > 1 / eps
        v.criterion = median (arrayfun (@(k) nearby_criterion (model, v, k), 0:20));
    end
    stk4j_save_case (folder, 'stk_param_estim', sprintf ('estimate_%d', i), v);
end

end


function c = nearby_criterion (model, v, k)

model.param(end) += k * 1e-12;
c = stk_param_relik (model, v.xi, v.zi);

end
