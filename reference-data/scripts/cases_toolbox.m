function cases_toolbox (folder)
% Designs, distances, Pareto sets and test functions: a few drawn cases, then the special ones.

random_toolbox (folder, 96);
keep = @(varargin) save_toolbox_case (folder, varargin{:});
state = @(func, name, varargin) ...
  stk4j_save_case (folder, ['stk_' func], name, struct (varargin{:}));

keep ('sampling_regulargrid', 'total', 'x', 'n', 27, 'dim', 3);
keep ('sampling_regulargrid', 'one_level', 'x', 'n', [3 1], 'dim', 2, 'box', [0 2; 1 5]);
keep ('sampling_regulargrid', 'empty', 'x', 'n', 0, 'dim', 2);
state ('sampling_regulargrid', 'not_a_power', 'n', 10, 'dim', 2, 'error', 'InvalidArgument');
state ('sampling_regulargrid', 'reversed_box', 'n', 3, 'box', [1; 0], 'error', 'InvalidBounds');

% Grids and Sobol points hold to the last bit. STK's Halton points are not correctly rounded.
exact = @(func, name, n, dim, rtol) state (func, name, 'n', n, 'dim', dim, 'rtol', rtol, ...
                                           'x', feval (['stk_' func], n, dim));
exact ('sampling_regulargrid', 'exact', 400, 1, 0);
exact ('sampling_sobol', 'exact', 300, 8, 0);
exact ('sampling_sobol', 'every_axis', 7, 1111, 0);
exact ('sampling_halton_rr2', 'exact', 200, 6, 2 * eps);
exact ('sampling_halton_rr2', 'many_axes', 4, 400, 2 * eps);
for n = [1 4 5]
  keep ('sampling_sobol', sprintf ('skip_%d', n), 'x', 'n', n, 'dim', 3, 'box', [], 'do_skip', true);
end
keep ('sampling_olhs', 'default_box', 'x', 'n', 17, 'dim', 6, 'box', [], 'permut', (8:-1:1)');
keep ('sampling_olhs', 'extended', 'x', 'n', 33, 'dim', 11, 'box', [], 'permut', (1:16)', ...
      'extended', true);

keep ('dist', 'empty_y', 'd', 'x', [0 0; 3 4], 'y', []);
keep ('dist', 'empty_x', 'd', 'x', zeros (0, 2), 'y', [0 0; 3 4]);
keep ('dist', 'not_finite', 'd', 'x', [0 NaN; Inf 0; 1 1], 'y', [0 0; Inf 1]);
keep ('dist', 'far_from_origin', 'd', 'x', 1e9 + rand (4, 3), 'y', 1e9 + rand (3, 3));
keep ('mindist', 'one_point', 'd', 'x', [1 2]);
keep ('mindist', 'duplicates', 'd', 'x', [1 2; 3 4; 1 2]);
keep ('phipcrit', 'default_p', 'd', 'x', rand (12, 3));
keep ('phipcrit', 'one_point', 'd', 'x', [1 2]);
keep ('phipcrit', 'duplicates', 'd', 'x', [1 2; 3 4; 1 2]);
keep ('filldist', 'unit_cube', 'fd', 'x', rand (15, 3));
keep ('filldist', 'two_rows_are_a_box', 'fd ymax', 'x', [0.2 0.1], 'y', [0 0; 2 1]);
keep ('filldist_exact', 'grid', 'fd', 'x', double (stk_sampling_regulargrid (27, 3)));
keep ('filldist_exact', 'five_dimensions', 'fd', 'x', rand (20, 5));
stk4j_save_case (folder, 'stk_filldist_exact', 'large_box', ...
                 exact_fill_case (1000 * rand (24, 4), [0; 1000] * ones (1, 4)));
keep ('filldist_discretized', 'first_of_ties', 'fd ymax', 'x', 0, 'y', [1; -2; 2]);
state ('maxabscorr', 'collinear', 'x', [0 0; 10 10; 20 20], 'mac', 1, ...
       'note', 'STK returns 100, a scaled covariance');
keep ('maxabscorr', 'one_column', 'mac', 'x', [1; 2; 4]);
keep ('normalize', 'constant_column', 'y', 'x', [1 5; 2 5; 4 5]);
keep ('rescale', 'not_clipped', 'y a b', 'x', [-1 2; 0.5 0], 'box1', [], 'box2', [10 0; 20 4]);

keep ('paretofind', 'duplicates', 'ndpos drank', 'x', [2 1; 1 2; 1 2; 3 3; 0 5]);
keep ('paretofind', 'signed_zeros', 'ndpos drank', 'x', [-0 2; 0 1; 1 -0; 1 0]);
keep ('paretofind', 'infinities', 'ndpos drank', 'x', [Inf 0; 0 Inf; Inf Inf; 1 1]);
keep ('paretofind', 'empty', 'ndpos drank', 'x', zeros (0, 2));
keep ('isdominated', 'equal_rows', 'isdom dpos', 'a', [1 2; 2 2; 3 3], 'b', [2 2; 1 2; 2 1]);
keep ('isdominated', 'empty_b', 'isdom dpos', 'a', [1 2; 2 2], 'b', zeros (0, 2));
keep ('dominatedhv', 'origin', 'hv', 'y', - rand (10, 3));
keep ('dominatedhv', 'beyond', 'hv', 'y', [1 2; 1 2; 2 2; 0 4; 3 0], 'y_ref', [3 3]);
keep ('dominatedhv', 'empty', 'hv', 'y', zeros (0, 2), 'y_ref', [3 3]);
keep ('dominatedhv', 'eight_objectives', 'hv', 'y', rand (30, 8), 'y_ref', ones (1, 8));

keep ('rbf_matern', 'by_distance', 'k', 'nu', 0.3, 'h', [0 0.3 2], 'diff', 2);
keep ('rbf_matern', 'negative', 'k', 'nu', 1.2, 'h', [-0.3 0.3]);
state ('rbf_matern', 'by_order', 'nu', 1.2, 'h', [0 0.3 2], 'diff', 1, 'atol', 1e-8, ...
       'k', stk_rbf_matern (1.2, [0 0.3 2], 1));

keep ('testfun_braninhoo', 'minima', 'y', 'x', [-pi 12.275; pi 2.275; 3 * pi 2.475]);
keep ('testfun_goldsteinprice', 'minimum_and_corner', 'y', 'x', [0 -1; -2 2]);
state ('testcase_truss3', 'constants', 'tc', stk_testcase_truss3 (), 'rtol', 1e-15);
for name = {'noiseless', 'noisy1', 'noisy2'}
  [xi, zi, ref] = stk_dataset_twobumps (name{1});
  noise_std = zeros (size (zi));
  if isfield (ref, 'noise_std'), noise_std += double (ref.noise_std); end
  state ('dataset_twobumps', name{1}, 'name', name{1}, 'xi', xi, 'zi', zi, 'xt', ref.xt, ...
         'zt', ref.zt, 'noise_std', noise_std, 'atol', 1e-14);
end
end
