% The random functions against STK's, from the same state of the generators.

rand ('state', 1);
randn ('state', 1);
warning ('off', 'STK:stk_cholcov:AddingRegularizationNoise');

box = [-5 0.1; 10 15.3];
for args = {{12, 3}, {2, 1, [], 7}, {90, 2, box, 500}, {5, [], stk_hrect(box, {'u', 'v'}), 20}, ...
        {5, 4, box, 1}, {4}}
    same_as_stk ('java', 0, 1, 'stk_sampling_maximinlhs', args{1}{:});
end
for args = {{0, 2}, {1, 2, [], 3}, {2.5, 2}, {5, 2, flipud(box)}, {}}
    same_as_stk ('stk', 0, 1, 'stk_sampling_maximinlhs', args{1}{:});
end

model = stk_model ('stk_materncov_iso', 2);
model.param = [0; 0; 1];
model.lm = stk_lm_affine ();
xi = rand (6, 2);
zi = sum (xi, 2);
xt = rand (60, 2);
java = @(varargin) same_as_stk ('java', 1e-9, 1, 'stk_generate_samplepaths', varargin{:});
for lnv = {-Inf, -2, (-6:-1)'}
    model.lognoisevariance = lnv{1};
    java (model, xi, zi, xt);
    java (model, stk_dataframe (xi), stk_dataframe (zi), stk_dataframe ([xt; xi(2, :); xt(1, :)]), 3);
end
model.lognoisevariance = -2;
java (model, xt);
java (stk_model_gpposterior (model, xi, zi), xt, 2);
java (model, [xt; xt(1:3, :)], 4);
for args = {{xt(1:5, :), 2}, {xt, 0}, {xi, zi(2:end), xt}, {xi, [], xt}, {}}
    same_as_stk ('stk', 0, 1, 'stk_generate_samplepaths', model, args{1}{:});
end
