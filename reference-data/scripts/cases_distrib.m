% CASES_DISTRIB  Remake the stored cases of the distributions.

function cases_distrib (folder)

record = @(func, varargin) record_criterion (folder, ['stk_distrib_' func], varargin{:});
z = 2 * randn (12, 1);
mu = randn (12, 1);
sigma = 0.5 + rand (12, 1);
nu = 10 .^ (2 * rand (12, 1) - 0.3);

for func = {'normal_pdf', 'normal_cdf', 'normal_ei', 'normal_crps'}
    record (func{1}, 'ordinary', z, mu, sigma, struct ('rtol', 1e-12));
    record (func{1}, 'standard', [-35; -10; -1; 0; 1; 10; 35]);
    record (func{1}, 'column_with_row', z(1:3), [0 1], 2);
    record (func{1}, 'degenerate', [-1; 0; 1; 1; 1; NaN; 1; -Inf], 0, [0; 0; 0; -1; Inf; 1; NaN; 1]);
end
none = zeros (0, 1);
record ('normal_pdf', 'empty', []);
record ('normal_cdf', 'empty', []);
record ('normal_ei', 'empty', none, none, none);
record ('normal_crps', 'empty', none, 0, 1, struct ('CRPS', none, 'note', 'STK fails.'));
record ('normal_ei', 'minimize', z, mu, sigma, true);

for func = {'student_pdf', 'student_cdf', 'student_ei'}
    record (func{1}, 'ordinary', z, nu, mu, sigma);
    record (func{1}, 'column_with_row', [-50; -3; 0; 0.1; 8], [1.5 2 3.5 30]);
    record (func{1}, 'degenerate', [-1; 0; 1; 1; NaN; 1], 3, 0, [0; 0; 0; Inf; 1; NaN]);
end
record ('student_pdf', 'empty', [], 3);
record ('student_cdf', 'empty', none, 3, struct ('p', none, 'q', none, 'note', 'STK fails.'));
record ('student_ei', 'minimize', z, nu, mu, sigma, true);
record ('student_ei', 'no_mean', 1, [-1; 0; 0.5; 1; 1], 0, [1; 1; 1; 1; 0]);
record ('student_cdf', 'extreme_nu', 1, [-1; 0; Inf]);
record ('student_cdf', 'infinite_z', [-Inf; Inf], 3);
invalid = 'STK gives numbers for a negative sigma or nu.';
record ('student_pdf', 'invalid', 0, [3; -1], 0, [-1; 1], struct ('density', [NaN; NaN], 'note', invalid));
record ('student_cdf', 'invalid', 1, 3, 0, -1, struct ('p', NaN, 'q', NaN, 'note', invalid));
limit = 'STK gives NaN; this is its normal function.';
record ('student_pdf', 'infinite_nu', z, Inf (12, 1), struct ('density', stk_distrib_normal_pdf (z), 'note', limit));
record ('student_ei', 'infinite_nu', z, Inf, struct ('EI', stk_distrib_normal_ei (z), 'note', limit));

record ('bivnorm_cdf', 'ordinary', [z flipud(z)], mu, 0.2, sigma, 1.5, linspace (-0.999, 0.999, 12)');
record ('bivnorm_cdf', 'extreme_rho', [0.3 1; 0.3 1; -1 0.5; 1 1; 1 1], 0, 0, 1, 1, [1; -1; -1; 1; 0]);
record ('bivnorm_cdf', 'infinite_z', [Inf 1; -Inf 1; Inf Inf; 1 Inf], 0, 0, 1, 1, 0.5);
record ('bivnorm_cdf', 'zero_sigma', [0 1; -1 1; 1 1], 0, 0, 0, 1, 0.5);
record ('bivnorm_cdf', 'small_complement', [9 9], 0, 0, 1, 1, 0, struct ('rtol', 1e-12));
record ('bivnorm_cdf', 'invalid_rho', zeros (2), 0, 0, 1, 1, [NaN; 1.5], ...
    struct ('p', [NaN; NaN], 'q', [NaN; NaN], 'note', 'STK gives p = 0 and 0.5.'));

end
