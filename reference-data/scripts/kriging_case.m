% KRIGING_CASE  Call one of STK's kriging functions on a problem, and save the case.
%
%   FUNC is the function, or 'covariance' for that of the model. V and MODEL
%   come from kriging_problem. Optional arguments are drawn at random.

function kriging_case (folder, func, name, v, model)

[n, dim] = size (v.xi);
targets = @(m) round (1024 * (1.2 * rand (m, dim) - 0.1)) / 1024;

switch func
    case 'covariance'
        func = v.model.covariance_type;
        v = struct ('param', model.param, 'x', v.xi(1:2, :), 'y', [targets(1); v.xi(2, :)], ...
            'diff', randi (numel (model.param) + 1) - 1, 'pairwise', rand () < 0.3);
        v.diff -= (v.diff == 0);
        v.K = feval (func, v.param, v.x, v.y, v.diff, v.pairwise);
    case 'stk_predict'
        v.xt = [targets(2); v.xi(1, :)];
        [zp, v.lambda, v.mu, v.K] = stk_predict (model, v.xi, v.zi, v.xt);
        v.zp = struct ('mean', zp.mean, 'var', zp.var);
    case 'stk_predict_leaveoneout'
        [pred, res] = stk_predict_leaveoneout (model, v.xi, v.zi);
        v.loo_pred = struct ('mean', pred.mean, 'var', pred.var);
        v.loo_res = struct ('residuals', res.residuals, 'norm_res', res.norm_res);
    case 'stk_make_matcov'
        v = struct ('model', v.model, 'x0', v.xi, 'x1', [], 'pairwise', rand () < 0.3);
        if rand () < 0.5
            v.x1 = targets (2 + v.pairwise * (n - 2));
        end
        [v.K, v.P] = stk_make_matcov (model, v.x0, v.x1, v.pairwise);
    case 'stk_cholcov'
        v = struct ('A', stk_make_matcov (model, v.xi));
        [v.C, v.epsi] = stk_cholcov (v.A);
    case 'stk_conditioning'
        x = [targets(2); v.xi];
        [~, lambda] = stk_predict (model, v.xi, v.zi, x);
        v = struct ('lambda', lambda, 'zi', v.zi, 'zsim', randn (n + 2, 2), ...
            'xi_ind', 2 + (1:n)', 'noise_sim', randn (n, 2));
        v.zsimc = double (stk_conditioning (lambda, v.zi, v.zsim, v.xi_ind, v.noise_sim));
    case 'stk_param_relik'
        [v, model] = add_priors (v, model);
        [v.C, v.covparam_diff, v.lnv_diff] = stk_param_relik (model, v.xi, v.zi);
        if strncmp (v.model.covariance_type, 'stk_materncov_', 14) && ~ strncmp (name, 'random', 6)
            v.rtol = 1e-9;
            v.atol = 1e-9;
            v.covparam_diff(2) = smoothness_derivative (model, v.xi, v.zi);
            v.note = 'covparam_diff(2) is from differences of C, as STK''s own has about 7 digits';
        end
    case 'stk_param_gls'
        [v.beta, v.sigma2, v.L] = stk_param_gls (model, v.xi, v.zi);
    case 'stk_param_init'
        % For most covariances STK starts from a constant trend whatever the model has.
        v.model.order = 0;
        model.lm = stk_lm_constant ();
        if isfinite (model.lognoisevariance) & isscalar (model.lognoisevariance) & rand () < 0.6
            v.model.lognoisevariance = NaN;
            model.lognoisevariance = NaN;
        end
        v.box = [];
        if rand () < 0.5
            v.box = [-rand(1, dim); 1 + rand(1, dim)];
        end
        [v.param, v.lnv] = stk_param_init (model, v.xi, v.zi, v.box);
    case 'stk_param_init_lnv'
        v.model.lognoisevariance = NaN;
        model.lognoisevariance = NaN;
        v.lnv = stk_param_init_lnv (model, v.xi, v.zi);
    case 'stk_param_getdefaultbounds'
        v = struct ('covariance_type', v.model.covariance_type, ...
            'param0', model.param + 2 * randn (size (model.param)), 'xi', v.xi, 'zi', v.zi);
        [v.lb, v.ub] = stk_param_getdefaultbounds (v.covariance_type, v.param0, v.xi, v.zi);
    case 'stk_param_getdefaultbounds_lnv'
        v.lnv0 = 50 * rand () - 45;
        [v.lb, v.ub] = stk_param_getdefaultbounds_lnv (model, v.lnv0, v.xi, v.zi);
end
stk4j_save_case (folder, func, name, v);

end


% Central differences of the eighth order in log nu.
function slope = smoothness_derivative (model, xi, zi)

step = 1 / 32;
weights = [4/5, -1/5, 4/105, -1/280];
at = @(shift) stk_param_relik (setfield (model, 'param', {2}, model.param(2) + shift), xi, zi);
slope = weights * arrayfun (@(k) at (k * step) - at (-k * step), (1:4)') / step;

end


function [v, model] = add_priors (v, model)

count = numel (model.param);
fields = {'invcov', 'var'};
if rand () < 0.3
    root = randi (5, count) - 3;
    model.prior = struct ('mean', randi (3, count, 1) - 2, ...
        fields{randi(2)}, root' * root + eye (count));
    v.model.prior = model.prior;
end
if isscalar (model.lognoisevariance) && isfinite (model.lognoisevariance) && rand () < 0.3
    model.noiseprior = struct ('mean', -3, fields{randi(2)}, 4);
    v.model.noiseprior = model.noiseprior;
end

end
