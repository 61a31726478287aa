% Estimation against STK's.

rand ('state', 1);
randn ('state', 1);
warning ('off', 'STK:stk_param_init:ConstantResponse');
java = @(varargin) same_as_stk ('java', 1e-4, varargin{:});
stk = @(varargin) same_as_stk ('stk', 0, varargin{:});
xi = rand (25, 2);
zi = sin (7 * xi(:, 1)) + cos (5 * xi(:, 2)) + randn (25, 1) / 5;
model = stk_model ('stk_materncov32_aniso', 2);
with = @(varargin) setfield (model, varargin{:});
unknown_noise = with ('lognoisevariance', NaN);
prior = struct ('mean', [0; 1; 1], 'invcov', eye (3));

for variant = {model, unknown_noise, with('lognoisevariance', -3), with('param', [0 0 0]), ...
        with('lognoisevariance', linspace (-4, -2, 25)'), with('lm', stk_lm_affine ()), ...
        with('lm', stk_lm_null ()), with('prior', prior), ...
        setfield(stk_model ('stk_expcov_iso', 2), 'lm', stk_lm_affine ())}
    java (3, 'stk_param_estim', variant{1}, xi, zi);
    same_as_stk ('java', 1e-10, 2, 'stk_param_init', variant{1}, xi, zi);
    same_as_stk ('java', 1e-10, 2, 'stk_param_init', variant{1}, xi, zi, [-1 0; 2 1]);
end
java (3, 'stk_param_estim', model, stk_dataframe (xi), stk_dataframe (zi), [0 1 1]);
java (3, 'stk_param_estim', with ('param', [0 0 0]), xi, zi, [0; 1; 1], -2);
java (3, 'stk_param_estim', unknown_noise, xi, zi, [0; 1; 1], [], @stk_param_relik);
java (3, 'stk_param_estim', with ('lognoisevariance', -9), xi, zi, [0; 1; 1], -2);
java (3, 'stk_param_estim', setfield (unknown_noise, 'noiseprior', struct ('mean', -3, 'var', 1)), xi, zi);
java (1, 'stk_predict', unknown_noise, xi, zi, rand (4, 2));
java (2, 'stk_predict_leaveoneout', model, xi, zi);

stk (2, 'stk_param_estim', model, xi, zi, [0; 1; 1], [], @(varargin) stk_param_relik (varargin{:}));
stk (2, 'stk_param_estim', with ('lm', @(x) x), xi, zi);
stk (2, 'stk_param_estim', with ('lognoisevariance', -ones (25, 1)), xi, zi, [0; 1; 1], -2);
stk (2, 'stk_param_init', model, xi, 0 * zi);
for args = {{zi, [0; NaN; 1]}, {zi, [0; 1]}, {zi, [], -3}, {zi(2:end)}, {[NaN; zi(2:end)]}, {[]}}
    stk (2, 'stk_param_estim', model, xi, args{1}{:});
end

for option = {{'stk_param_getdefaultbounds', 'tolscale', 0.1}, ...
        {'stk_param_estim', 'minimize_box', stk_optim_octavesqp(struct ('maxiter', 2))}}
    stk_options_set (option{1}{:});
    stk (2, 'stk_param_estim', model, xi, zi);
    stk_options_set ('default');
end
java (1, 'stk_param_estim', model, xi, zi);
