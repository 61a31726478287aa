function random_toolbox (folder, count)
% Designs, distances, Pareto sets, test functions and radial basis functions on fresh inputs.

cases_a_round = 32;
for i = 1:ceil (count / cases_a_round)
  name = sprintf ('drawn_%d', i);
  keep = @(func, outputs, varargin) save_toolbox_case (folder, func, name, outputs, varargin{:});
  designs (keep, folder, name);
  distances (keep, folder, name);
  pareto (keep);
  test_functions (keep);
  radial_functions (keep, folder, name);
end
end

function box = draw_box (dim)
box = 10 ^ randi ([-3 3]) * cumsum ([randn(1, dim); 0.1 + rand(1, dim)]);
end

function x = draw_in (box, n)
x = box(1, :) + rand (n, columns (box)) .* diff (box);
end

function designs (keep, folder, name)
dim = randi (4);
keep ('sampling_regulargrid', 'x', 'n', randi (5, 1, dim), 'dim', dim, 'box', draw_box (dim));
dim = randi (12);
keep ('sampling_halton_rr2', 'x', 'n', randi (60), 'dim', dim, 'box', draw_box (dim));
keep ('sampling_sobol', 'x', 'n', randi (60), 'dim', dim, 'box', draw_box (dim), ...
      'do_skip', rand () < 0.5);

% Debian's stk_sampling_vdc_rr2 cannot be called, but its terms are a Halton column.
v = struct ('n', randi (300), 'j', randi (60));
v.x = double (stk_sampling_halton_rr2 (v.n, v.j))(:, end);
stk4j_save_case (folder, 'stk_sampling_vdc_rr2', name, v);

r = randi (4);
extended = r > 1 && rand () < 0.5;  % STK fails on the extended design of 5 points
dim = merge (extended, r + 1 + r * (r - 1) / 2, 2 * r);
keep ('sampling_olhs', 'x', 'n', 2 ^ (r + 1) + 1, 'dim', dim, 'box', draw_box (dim), ...
      'permut', randperm (2 ^ r)', 'extended', extended);

box = draw_box (2);
v = struct ('box', box, 'x', double (stk_sampling_randomlhs (6, 2, box)));
if rand () < 0.5, v.x(1, :) = draw_in (box, 1); end
v.ok = stk_is_lhs (v.x, 6, 2, box);
stk4j_save_case (folder, 'stk_is_lhs', name, v);
end

function distances (keep, folder, name)
dim = randi (8);
box = draw_box (dim);
x = draw_in (box, randi ([3 40]));
y = draw_in (box, randi ([3 20]));
if rand () < 0.7
  keep ('dist', 'd', 'x', x, 'y', y);
else
  keep ('dist', 'd', 'x', x, 'y', draw_in (box, rows (x)), 'pairwise', true);
end
keep ('gpquadform', 'q', 'x', x, 'y', y, 'rx', rand (size (x)), 'ry', rand (size (y)));
keep ('mindist', 'd', 'x', x);
keep ('phipcrit', 'd', 'x', x, 'p', [2 7.5 15 50](randi (4)));
keep ('filldist', 'fd ymax', 'x', x, 'y', y);
keep ('filldist_discretized', 'fd ymax', 'x', x, 'y', y);
keep ('boundingbox', 'b', 'x', x);
keep ('normalize', 'y a b', 'x', x, 'box', {[], draw_box(dim)}{randi(2)});
keep ('rescale', 'y a b', 'x', x, 'box1', box, 'box2', draw_box (dim));

note = 'from Octave''s corr: STK returns a scaled covariance';
mac = max (max (abs (triu (corr (x), 1))));
stk4j_save_case (folder, 'stk_maxabscorr', name, struct ('x', x, 'mac', mac, 'note', note));

box = draw_box (randi (4));
stk4j_save_case (folder, 'stk_filldist_exact', name, ...
                 exact_fill_case (draw_in (box, randi (25)), box));
end

% Rows near a sphere give large fronts, and rounded ones give ties and duplicates.
function y = draw_objectives (n, dim, rounded)
y = rand (n, dim);
y = y ./ norm (y, 'rows') + rand () ^ 2 * rand (n, dim);
if rounded, y = round (6 * y); end
end

function pareto (keep)
dim = randi (6);
rounded = rand () < 0.4;
y = draw_objectives (randi (120), dim, rounded);
keep ('paretofind', 'ndpos drank', 'x', y);
keep ('isdominated', 'isdom dpos', 'a', draw_objectives (randi (40), dim, rounded), 'b', y);
keep ('dominatedhv', 'hv', 'y', y, 'y_ref', max (y, [], 1) .* (0.8 + 0.5 * rand (1, dim)));
end

function test_functions (keep)
keep ('testfun_braninhoo', 'y', 'x', draw_in ([-5 0; 10 15], 20));
keep ('testfun_goldsteinprice', 'y', 'x', draw_in ([-2 -2; 2 2], 20));
keep ('testfun_twobumps', 'y', 'x', draw_in ([-1; 1], 20));
keep ('testfun_borehole', 'y', 'x', draw_in ([0.05 100 63070 990 63.1 700 1120 9855; ...
                                              0.15 50000 115600 1110 116 820 1680 12045], 10));
tc = stk_testcase_truss3 ();
c = tc.constants;
c.E *= 0.5 + rand ();
x = draw_in (double (tc.search_domain), 8);
if rand () < 0.5
  x = [x, [c.F1_mean c.F2_mean] + randn(8, 2) .* [c.F1_std c.F2_std]];
end
keep ('testfun_truss3_vol', 'v', 'x', x, 'const', c);
keep ('testfun_truss3_bb', 'z', 'x', x, 'const', c);
end

function radial_functions (keep, folder, name)
h = [0 0; 3 * rand(5, 2) .^ 2];
for kind = {'exponential', 'gauss', 'matern32', 'matern52', 'spherical'}
  keep (['rbf_' kind{1}], 'k', 'h', h, 'diff', [-1 1](randi (2)));
end
v = struct ('nu', 0.5 + 8 * rand (), 'h', h, 'diff', [-1 1 2](randi (3)));
v.k = stk_rbf_matern (v.nu, v.h, v.diff);
if v.diff == 1
  v.atol = 1e-8;  % STK takes a finite difference
end
stk4j_save_case (folder, 'stk_rbf_matern', name, v);
end
