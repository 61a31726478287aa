% RANDOM_KRIGING  Write COUNT fresh cases of the covariance, kriging and likelihood functions.

function random_kriging (folder, count)

warning ('off', 'all');
types = kriging_types ();
noises = {'none', 'known', 'each'};
funcs = {'covariance', 'covariance', 'covariance', 'stk_predict', 'stk_predict', ...
    'stk_predict', 'stk_param_relik', 'stk_param_relik', 'stk_predict_leaveoneout', ...
    'stk_make_matcov', 'stk_cholcov', 'stk_conditioning', 'stk_param_gls', 'stk_param_init', ...
    'stk_param_init_lnv', 'stk_param_getdefaultbounds', 'stk_param_getdefaultbounds_lnv'};
for i = 1:count
    type = types{randi(12)};
    dim = randi (3 + 2 * isempty (strfind (type, 'sphcov')));
    func = funcs{1 + mod(i, numel (funcs))};
    % Fitted models are often nearly singular; the default tolerance of these allows for it.
    solves = any (strcmp (func, {'stk_predict', 'stk_param_relik', 'stk_predict_leaveoneout'}));
    hard = solves && rand () < 0.4;
    [v, model] = kriging_problem (type, randi (5) - 2, noises{max(1, ~ hard * randi (3))}, ...
        dim, 3 + randi (25), 10 ^ (4 + hard * randi (8)));
    kriging_case (folder, func, sprintf ('random_%d', i), v, model);
end

end
