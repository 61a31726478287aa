% Prediction, the likelihood and the covariances against STK's.

rand ('state', 1);
randn ('state', 1);
warning ('off', 'STK:stk_predict:NegativeVariancesSetToZero');
java = @(varargin) same_as_stk ('java', 1e-9, varargin{:});
stk = @(varargin) same_as_stk ('stk', 0, varargin{:});
xi = rand (14, 2);
zi = sin (5 * xi(:, 1)) + xi(:, 2) + randn (14, 1) / 9;
xt = [rand(5, 2); xi(3, :)];
x = rand (200, 2);

noises = {-Inf, -3, linspace(-4, -2, 14)', linspace(-4, -2, 14)};
k = 0;
for family = {'exp', 'gauss', 'sph', 'matern', 'matern32', 'matern52'}
    for ranges = {'iso', 'aniso'}
        k = k + 1;
        name = [regexprep(family{1}, '(\d*)$', 'cov$1', 'once', 'emptymatch') '_' ranges{1}];
        model = stk_model (['stk_' name], 2);
        stk4j_dropins off
        assert (model.param, stk_model (['stk_' name], 2).param);
        model.param = 1 + rand (size (model.param)) / 2;
        model.lm = stk_lm_polynomial (mod (k, 5) - 1);
        model.lognoisevariance = noises{1 + mod(k, 4)};
        java (4, 'stk_predict', model, xi, zi, xt);
        java (2, 'stk_predict_leaveoneout', model, xi, zi);
        % STK's derivative in the smoothness is a finite difference.
        same_as_stk ('java', 1e-7, 3, 'stk_param_relik', model, xi, zi);
        java (1, ['stk_' name], model.param, rand (220, 2), rand (200, 2));
        java (1, ['stk_' name], model.param', x, x, numel (model.param), false);
    end
end

model = stk_model ('stk_materncov52_aniso', 2);
model.param = [0 1 1.5];
with = @(varargin) setfield (model, varargin{:});
named = @(x, columns) stk_dataframe (x, columns, cellstr (num2str ((1:rows (x))', 'r%d')));
posterior = stk_model_gpposterior (model, xi, zi);
for count = 0:4
    java (count, 'stk_predict', posterior, xt(1, :));
end
java (4, 'stk_predict', model, named (xi, {'a', 'b'}), named (zi, {'z'}), named (xt, {'a', 'b'}));
java (1, 'stk_predict', model, xi, zi, stk_sampling_regulargrid (100, 2));
java (4, 'stk_predict', model, xi, [], xt);
java (4, 'stk_predict', model, xi(1, :), zi(1), xt);
java (1, 'stk_predict', stk_model_update (posterior, [0.5 0.5], 1), xt);
java (1, 'stk_predict', with ('covariance_type', 'stk_expcov_aniso'), xi, zi, xt);
java (1, 'stk_predict', rmfield (with ('order', 1), 'lm'), xi, zi, xt);
java (2, 'stk_predict_leaveoneout', model, named (xi, {'a', 'b'}), named (zi, {'z'}));
java (1, 'stk_param_relik', model, named (xi, {'a', 'b'}), named (zi, {'z'}));
java (3, 'stk_param_relik', with ('prior', struct ('mean', [0; 1; 2], 'invcov', eye (3) + 1)), xi, zi);
java (3, 'stk_param_relik', with ('prior', struct ('mean', [0; 1; 2], 'var', eye (3) + 1)), xi, zi);
noisy = with ('lognoisevariance', -3);
java (3, 'stk_param_relik', setfield (noisy, 'noiseprior', struct ('mean', -1, 'var', 4)), xi, zi);

% What is not covered gets STK's very answer, and what is wrong gets its error.
own = with ('covariance_type', @(varargin) 2 * stk_materncov52_aniso (varargin{:}));
shaped = model;
shaped.lognoisevariance = stk_gaussiannoise_het0 (@(x) 1 + x(:, 1), 0.1);
for odd = {own, with('lm', @(x) [x(:, 1) .^ 0, sin(x(:, 1))]), with('note', 'mine'), ...
        shaped, with('param', [0 1]), with('lognoisevariance', [-1 -2]), with('dim', 1), 'model'}
    stk (4, 'stk_predict', odd{1}, xi, zi, xt);
    stk (3, 'stk_param_relik', odd{1}, xi, zi);
    stk (2, 'stk_predict_leaveoneout', odd{1}, xi, zi);
end
for data = {{xi([1 1:end], :), zi([1 1:end]), xt}, {xi, zi', xt}, {xi, [zi zi], xt}, ...
        {xi, zi(2:end), xt}, {xi, [NaN; zi(2:end)], xt}, {xi, zi, xt(:, 1)}, {xi, zi, zeros(0, 2)}, ...
        {xi, single(zi), xt}, {[], [], xt}, {xt}, {xi, zi}, {xi, zi, xt, 1}}
    stk (1, 'stk_predict', model, data{1}{:});
end
stk (4, 'stk_predict', posterior, [0.5 0.5], 1, xt);
stk (5, 'stk_predict', model, xi, zi, xt);
stk (1, 'stk_predict', stk_model ('stk_discretecov', model, xi), (1:4)', zi(1:4), []);
stk (1, 'stk_param_relik', with ('param', [NaN 0 0]), xi, zi);
stk (1, 'stk_param_relik', model, xi(1, :), zi(1));

for args = {{[0 1], xi, xi}, {[0 1], x, x, -1, true}, {[0 1 1], x, x}, {[0 1], x, x, 3}, ...
        {[0 1], x, x, 0}, {[0 1], x, x(:, 1)}, {[0 1], x, []}, {[0 1], x}}
    stk (1, 'stk_materncov32_iso', args{1}{:});
end
