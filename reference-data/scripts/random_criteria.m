% RANDOM_CRITERIA  Have STK answer about COUNT fresh calls of the sampling criteria.

function random_criteria (folder, count)

for k = 1:ceil (count / 7)
    name = sprintf ('random_%d', k);
    record = @(func, varargin) record_criterion (folder, func, name, varargin{:});
    scale = 10 ^ (8 * rand - 4);
    shift = scale * (rand < 0.3) * 10 ^ (6 * rand);
    % Every third round draws from a coarse grid, to be full of ties.
    if mod (k, 3) == 0
        draw = @(varargin) round (2 * randn (varargin{:})) / 2;
    else
        draw = @randn;
    end
    values = @(varargin) shift + scale * draw (varargin{:});
    m = randi (12);
    n = randi (40);
    p = randi (4);

    record ('stk_sampcrit_ei_eval', values (m, 1), scale * abs (draw (m, 1)), values (n, 1));
    record ('stk_halfpintl', draw (n, 1), draw (n, 1));

    F = draw (m + n, randi (6));
    K = scale ^ 2 * (F * F');
    s = sqrt (diag (K));
    c = 1:m;
    r = m + (1:n);
    clipping = 1 - (rand < 0.2) * rand (n, 1);
    record ('stk_sampcrit_akg_eval', values (m, 1), s(c), values (n, 1), s(r) .* clipping, K(c, r));

    stds = scale * (0.1 + rand (m, p));
    record ('stk_sampcrit_ehvi_eval', values (m, p), stds, values (n, p), values (1, p) + 2 * scale);
    record ('stk_sampcrit_emmi_eval', values (m, p), stds, values (n, p), 2000);
    record_eqi (folder, name, (rand < 0.8) * rand, 0.05 + 0.9 * rand, randi (3));

    z = stk_dataframe ([values(m, 1) s(c) .^ 2 + 0.01 * scale ^ 2], {'mean', 'var'});
    r = r(1:min (n, randi (4)));
    if rand < 0.3
        record ('stk_pmisclass', values (1), z);
    else
        record ('stk_pmisclass', values (1), z, K(c, r), K(r, r) + 0.1 * scale ^ 2 * eye (numel (r)));
    end
end

end
