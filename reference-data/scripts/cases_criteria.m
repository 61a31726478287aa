% CASES_CRITERIA  Remake the stored cases of the sampling criteria.

function cases_criteria (folder)

recorder = @(func) @(varargin) record_criterion (folder, func, varargin{:});
ei_cases (recorder ('stk_sampcrit_ei_eval'));
akg_cases (recorder ('stk_sampcrit_akg_eval'));
halfpintl_cases (recorder ('stk_halfpintl'));
ehvi_cases (recorder ('stk_sampcrit_ehvi_eval'));
emmi_cases (recorder ('stk_sampcrit_emmi_eval'));
pmisclass_cases (recorder ('stk_pmisclass'));
record_eqi (folder, 'median', 0.1, 0.5, 1);
record_eqi (folder, 'upper_quantile', 0.3, 0.9, 1);
record_eqi (folder, 'lower_quantile_in_batches', 1, 0.2, 4);
record_eqi (folder, 'noise_free', 0, 0.75, 1);

end


function ei_cases (record)

record ('ordinary', randn (20, 1), rand (20, 1) + 0.2, randn (5, 1), struct ('rtol', 1e-11));
record ('zero_std', [-1; 1; 3; Inf; -Inf], zeros (5, 1), [1; 1; 2]);
record ('invalid_entries', [NaN; 0; 0; 0; -Inf; 1], [1; NaN; -1; Inf; 1; 1], 0);
record ('nan_observation', [0; 1], [1; 2], [NaN; 2; 0.5]);
record ('only_nan_observations', [0; 1], [1; 0], [NaN; NaN]);
record ('infinite_observation', [0; 1], [1; 0], Inf);
record ('scalar_std', randn (4, 1), 0.5, [1 0.5 2]);
record ('scalar_mean', 0.25, rand (4, 1), 0);
record ('column_with_row', randn (3, 1), [0.5 1], 0);
record ('threshold_per_column', randn (3, 2), rand (3, 2) + 0.5, [1 2; 0 3]);
record ('empty', zeros (0, 1), zeros (0, 1), 1);
record ('tail', (1:2:37)', 1, 0);
record ('column_of_zero_std', zeros (2), [0 1; 0 1], 1, struct ( ...
    'EI', [1 1]' * [1 stk_sampcrit_ei_eval(0, 1, 1)], ...
    'note', 'STK gives NaN in valid entries; these are its answers one by one.'));
record ('extreme_ratio', [Inf; 1; -1], [1; 1e-320; 1e-320], 0, struct ( ...
    'EI', [0; 0; 1], 'note', 'STK gives NaN, NaN and Inf.'));
wrong_size = struct ('error', 'IncorrectSize', 'note', 'STK''s error has no identifier.');
record ('sizes_differ', [0; 1; 2], [1; 1], 0, wrong_size);
record ('no_observation', 0, 1, [], wrong_size);

end


function akg_cases (record)

F = randn (38, 4) / 2;
s = sqrt (sum (F .^ 2, 2));
c = 1:8;
r = 9:38;
record ('ordinary', randn (8, 1), s(c), randn (30, 1), s(r), F(c, :) * F(r, :)');
record ('clipped', randn (8, 1), s(c), randn (30, 1), s(r) / 4, F(c, :) * F(r, :)');
record ('tied_means', zeros (8, 1), s(c), zeros (30, 1), s(r), F(c, :) * F(r, :)');
record ('tied_slopes', [0; 1], [1; 1], [0; 0; 1; -1], ones (4, 1), [0.5 0.5 0.5 0.5; 1 1 0 0]);
record ('candidate_is_reference', 0.5, 2, [0.5; 0], [2; 1], [4 0.5]);
record ('noise_free_references', [-1; 0; 2], [1; 1; 1], [0; 1], [0; 0], zeros (3, 2));
a = linspace (-1, 1, 41)';
record ('every_line_on_envelope', 1.2, 1.1, a .^ 2, 2 + 0 * a, 1.1 * a');
record ('zero_std', [0; NaN; 1], [0; 0; 1], [0; 1], [1; 1], [0.5 0.5; 0 NaN; 0.1 0.2]);
record ('infinite_std', 0, Inf, 0, 1, 0.5);
record ('unbounded_reference', 0, 1, [0; 1], [Inf; 1], [3 Inf]);
record ('no_reference', [0; 1], [1; 1], zeros (0, 1), zeros (0, 1), zeros (2, 0));
record ('no_candidate', zeros (0, 1), zeros (0, 1), [0; 1], [1; 1], zeros (0, 2));
record ('shifted', 0.5 + 1e8, 1, [0; 0.25] + 1e8, [1; 1], [0.25 -0.5]);
record ('transposed_covariance', [0; 1], [1; 1], [0; 1; 2], [1; 1; 1], zeros (3, 2));
record ('sizes_differ', [0; 1], 1, 0, 1, [0; 0]);

hidden = 'STK answers with a number, which hides the invalid input.';
valid = stk_sampcrit_akg_eval (0, 1, 0, 1, 0);
record ('invalid_candidates', [NaN; 0; 0; 0; 0], [1; NaN; -1; 1; 1], 0, 1, [0; 0; 0; NaN; 0], ...
    struct ('AKG', [NaN(4, 1); valid], 'note', hidden));
record ('nan_reference_mean', 0, 1, [0; NaN], [1; 1], [0 0], struct ('AKG', NaN, 'note', hidden));
record ('negative_reference_std', 0, 1, 0, -1, 0, struct ('AKG', NaN, 'note', hidden));
record ('infinite_means', [0; Inf; -Inf], [1; 1; 1], [0; Inf], [1; 1], [0 -0.5; 1 0; 0 0], ...
    struct ('AKG', [valid; 0; 0], 'note', 'STK gives 0 first; a line at +Inf never matters.'));

end


function halfpintl_cases (record)

record ('ordinary', randn (40, 1), randn (40, 1));
record ('equal_slopes', [1; 1; 1; -1; -1], [2; 0; 0; 3; 1]);
record ('concurrent', [1; 0; -1], [0; 0; 0]);
record ('concurrent_off_centre', [0; 2; 1; -1], [2; 0; 1; 3]);
record ('one_line', 2, 3);
record ('parallel', [1; 1], [1; 0]);
record ('infinite_intercepts', [2; 1; 0; -1], [Inf; 0; Inf; 1]);
record ('no_line', zeros (0, 1), zeros (0, 1), ...
    struct ('error', 'InvalidArgument', 'note', 'STK indexes out of bounds.'));
record ('nan', [1; 0], [NaN; 0], ...
    struct ('error', 'InvalidArgument', 'note', 'STK spreads the NaN into z.'));

end


function ehvi_cases (record)

for p = 1:5
    record (sprintf ('objectives_%d', p), rand (6, p), rand (6, p), rand (12, p), ones (1, p) + 0.1);
end
record ('ties', rand (4, 3), rand (4, 3), randi (3, 15, 3) / 4, [1 1 0.75]);
record ('beyond_reference', rand (3, 2), rand (3, 2), [0.5 0.5; 0 2; 1 0], [1 1]);
record ('no_observation', rand (3, 2), rand (3, 2), [], [1 1]);
record ('no_candidate', zeros (0, 2), zeros (0, 2), [0.5 0.5], [1 1]);
record ('zero_std', [0 0; 0.25 0.75; 0.5 0.5; 2 0], zeros (4, 2), [0.5 0.5], [1 1]);
record ('scalar_std', rand (3, 2), 0.3, [0.5 0.5], [1 1]);
record ('invalid_entries', [NaN 0; 0 0; 0 0], [1 1; -1 1; 1 1], [0.5 0.5], [1 1]);
record ('nan_observation', [0 0], [1 1], [0.5 0.5; NaN 0.1], [1 1]);

end


function emmi_cases (record)

record ('certain', [0 0; 3 3; 1.5 0.25], zeros (3, 2), [1 2; 2 0.5; 3 3]);
record ('ordinary', rand (5, 3), rand (5, 3) / 2, rand (8, 3), 200000);
record ('no_observation', [0 0], [1 1], []);
record ('no_candidate', zeros (0, 2), zeros (0, 2), [1 2]);
record ('invalid_entries', [0 0; NaN 0; 0 0], [-1 0; 0 0; 0 0], [1 2], ...
    struct ('EMMI', [NaN; NaN; 2], 'note', 'STK hides the invalid entries.'));

end


function pmisclass_cases (record)

prediction = @(m, v) stk_dataframe ([m v], {'mean', 'var'});
F = randn (11, 6);
K = F * F';
z = prediction (randn (8, 1), diag (K(1:8, 1:8)));
record ('ordinary', 0.3, z);
record ('zero_variance', 1, prediction ([0; 1; 2], [0; 0; 0]));
record ('tail', 0, prediction ([-30; 10; 20], [1; 1; 1]));
record ('one_observation', 0.3, z, K(1:8, 9), K(9, 9));
record ('three_observations', 0.3, z, K(1:8, 9:11), K(9:11, 9:11));
record ('observed_point', 0, prediction ([0.5; 0], [1; 1]), [1; 0.5], 1);
% In a script the variance and the covariance of the candidate itself differ by rounding.
record ('candidate_itself', 0, prediction ([1; 0], [2; 2]), [2; 2 - eps], 2);
record ('negative_variance', 0, z, K(1:8, 9), -1);
record ('uninformative', 0.3, z, zeros (8, 1), 0, ...
    struct ('P', stk_pmisclass (0.3, z), 'note', 'STK gives 0; nothing is learnt.'));
record ('repeated_observation', 0.3, z, K(1:8, [9 9]), K([9 9], [9 9]), struct ( ...
    'P', stk_pmisclass (0.3, z, K(1:8, 9), K(9, 9)), 'note', 'STK''s answer without the repeat.'));

end
