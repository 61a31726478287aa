% RECORD_CRITERION  Save STK's answer to one call of a criterion or a distribution.
%
%   record_criterion (FOLDER, FUNC, NAME, ...) calls FUNC on the remaining
%   arguments. A last argument that is a struct holds further variables of the
%   case; one with a note gives the outputs too, and STK is not called.

function record_criterion (folder, func, name, varargin)

prediction = {'zp_mean', 'zp_std', 'zi'};
normal = {'z', 'mu', 'sigma', 'minimize'};
student = {'z', 'nu', 'mu', 'sigma', 'minimize'};
signatures = { ...
    'stk_sampcrit_ei_eval', prediction, {'EI'};
    'stk_sampcrit_akg_eval', {'zc_mean', 'zc_std', 'zr_mean', 'zr_std', 'zcr_cov'}, {'AKG'};
    'stk_halfpintl', {'a', 'b'}, {'a_out', 'b_out', 'z'};
    'stk_sampcrit_ehvi_eval', [prediction {'zr'}], {'EHVI'};
    'stk_sampcrit_emmi_eval', [prediction {'nsimu'}], {'EMMI'};
    'stk_pmisclass', {'u', 'z_pred', 'K12', 'K22'}, {'P'};
    'stk_distrib_normal_pdf', normal, {'density'};
    'stk_distrib_normal_cdf', normal, {'p', 'q'};
    'stk_distrib_normal_ei', normal, {'EI'};
    'stk_distrib_normal_crps', normal, {'CRPS'};
    'stk_distrib_student_pdf', student, {'density'};
    'stk_distrib_student_cdf', student, {'p', 'q'};
    'stk_distrib_student_ei', student, {'EI'};
    'stk_distrib_bivnorm_cdf', {'z', 'mu1', 'mu2', 'sigma1', 'sigma2', 'rho'}, {'p', 'q'}};
[inputs, outputs] = signatures{strcmp (signatures(:, 1), func), 2:3};

extra = struct ();
if isstruct (varargin{end})
    extra = varargin{end};
    varargin(end) = [];
end
v = cell2struct (varargin, inputs(1:numel (varargin)), 2);

if isfield (extra, 'note')
    v.source = 'the definition';
else
    answers = cell (size (outputs));
    try
        [answers{:}] = feval (func, varargin{:});
        for k = 1:numel (outputs)
            v.(outputs{k}) = answers{k};
        end
    catch failure
        if ~ strncmp (failure.identifier, 'STK:', 4)
            error ('%s, case %s: %s', func, name, failure.message);
        end
        v.error = regexprep (failure.identifier, '.*:', '');
    end
end
for field = fieldnames (extra)'
    v.(field{1}) = extra.(field{1});
end
stk4j_save_case (folder, func, name, v);

end
