% CASES_KRIGING  Remake the stored cases of the covariance, kriging and likelihood functions.

function cases_kriging (folder)

warning ('off', 'all');
types = kriging_types ();
noises = {'none', 'known', 'each'};
trends = {'null', 'constant', 'affine', 'quadratic', 'cubic'};
others = {'stk_predict_leaveoneout', 'stk_make_matcov', 'stk_param_gls', 'stk_param_init', ...
    'stk_cholcov', 'stk_conditioning', 'stk_param_init_lnv', 'stk_param_getdefaultbounds', ...
    'stk_param_getdefaultbounds_lnv'};
turn = 0;
for t = 1:12
    for order = -1:3
        for noise = noises
            name = sprintf ('%s_%s_%s', types{t}(5:end), trends{order + 2}, noise{1});
            [v, model] = kriging_problem (types{t}, order, noise{1}, 2 + (order < 2), 5);
            kriging_case (folder, 'stk_predict', name, v, model);
            kriging_case (folder, 'stk_param_relik', name, v, model);
            if mod (turn, 2) == 0
                kriging_case (folder, others{1 + mod(floor (turn / 2) + t, 9)}, name, v, model);
            end
            turn++;
        end
    end
    covariance_cases (folder, types{t});
    estimation_case (folder, types{t}, t);
end
edge_cases (folder);
discrete_cases (folder);

end


function covariance_cases (folder, type)

[v, model] = kriging_problem (type, 0, 'none', 2, 3);
v = struct ('param', model.param, 'x', v.xi, 'y', [v.xi(1, :); 0.5 0.5; 3 -2]);
for diff = [-1, 2:numel(v.param)]
    v.diff = diff;
    v.K = feval (type, v.param, v.x, v.y, diff);
    stk4j_save_case (folder, type, strrep (sprintf ('diff_%d', diff), 'diff_-1', 'value'), v);
end
v = struct ('param', v.param, 'x', v.x, 'y', flipud (v.x), 'diff', 1, 'pairwise', 1);
v.K = feval (type, v.param, v.x, v.y, 1, true);
stk4j_save_case (folder, type, 'pairwise', v);

end


function estimation_case (folder, type, turn)

[v, model] = kriging_problem (type, mod (turn, 2), 'known', 2, 40);
v.model = rmfield (v.model, 'param');
if mod (turn, 3) > 0
    v.model.lognoisevariance = NaN;
    model.lognoisevariance = NaN;
end
[~, ~, info] = stk_param_estim (model, v.xi, v.zi);
v.info.crit_opt = info.crit_opt;
v.atol = 0.01;
% A spherical covariance has many local minima, and stk4j often finds a lower one.
if isempty (strfind (type, 'sphcov'))
    stk4j_save_case (folder, 'stk_param_estim', type(5:end), v);
end

end


function edge_cases (folder)

[v, model] = kriging_problem ('stk_materncov52_aniso', 1, 'none', 2, 4);
v.xt = [0.25 0.5; v.xi(2, :)];

no_response = setfield (v, 'zi', []);
save_prediction (folder, 'no_response', no_response, stk_predict (model, v.xi, [], v.xt));
prior = rmfield (v, {'xi', 'zi'});
save_prediction (folder, 'prior', prior, stk_predict (model, v.xt));
prior.model.order = -1;
save_prediction (folder, 'prior_null_trend', prior, ...
    stk_predict (setfield (model, 'lm', stk_lm_null ()), v.xt));

repeated = v;
repeated.xi(3, :) = v.xi(1, :);
try
    stk_predict (model, repeated.xi, v.zi, v.xt);
catch failure
    stk4j_save_case (folder, 'stk_predict', 'repeated_without_noise', ...
        setfield (repeated, 'error', regexprep (failure.identifier, '.*:', '')));
end
repeated.model.lognoisevariance = [-2; -Inf; -3; -Inf; -Inf; -1; -Inf];
noisy = setfield (model, 'lognoisevariance', repeated.model.lognoisevariance);
save_prediction (folder, 'repeated_with_mixed_noise', repeated, ...
    stk_predict (noisy, repeated.xi, v.zi, v.xt));

flat = rmfield (setfield (v, 'zi', 2 * ones (7, 1)), 'xt');
for type = {'stk_materncov52_aniso', 'stk_materncov32_iso', 'stk_materncov_iso', 'stk_materncov_aniso'}
    flat.model = struct ('covariance_type', type{1}, 'lognoisevariance', NaN);
    [flat.param, flat.lnv] = stk_param_init ( ...
        setfield (stk_model (type{1}, 2), 'lognoisevariance', NaN), flat.xi, flat.zi);
    stk4j_save_case (folder, 'stk_param_init', ['constant_response_' type{1}(5:end)], flat);
end

singular = struct ('A', [4 4; 4 4]);
[~, singular.epsi] = stk_cholcov (singular.A);
stk4j_save_case (folder, 'stk_cholcov', 'singular', singular);

end


function discrete_cases (folder)

[v, base] = kriging_problem ('stk_materncov32_iso', 1, 'known', 2, 5);
model = stk_model ('stk_discretecov', base, v.xi);
[K, P] = stk_make_matcov (base, v.xi, v.xi);

lookup = struct ('param', struct ('K', K), 'x', [1; 8; 3], 'y', [2; 3]);
lookup.K = stk_discretecov (model.param, lookup.x, lookup.y);
stk4j_save_case (folder, 'stk_discretecov', 'value', lookup);

v = struct ('xi', [2; 5; 7; 1], 'zi', v.zi(1:4), 'xt', []);
v.model = struct ('covariance_type', 'stk_discretecov', 'param', struct ('K', K, 'P', P), ...
    'lognoisevariance', base.lognoisevariance);
save_prediction (folder, 'discrete', v, stk_predict (model, v.xi, v.zi, []));

end


function save_prediction (folder, name, v, zp)

v.zp = struct ('mean', zp.mean, 'var', zp.var);
stk4j_save_case (folder, 'stk_predict', name, v);

end
