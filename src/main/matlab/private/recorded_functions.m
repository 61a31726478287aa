% RECORDED_FUNCTIONS  The STK functions that stk4j_record watches, with their variables' names.

function functions = recorded_functions ()

table = {
    'stk_sampcrit_ei_eval',     'zp_mean zp_std zi',                       'EI'
    'stk_sampcrit_akg_eval',    'zc_mean zc_std zr_mean zr_std zcr_cov',   'AKG'
    'stk_sampcrit_ehvi_eval',   'zp_mean zp_std zi zr',                    'EHVI'
    'stk_sampcrit_emmi_eval',   'zp_mean zp_std zi nsimu',                 'EMMI'
    'stk_halfpintl',            'a b',                                     'a_out b_out z'
    'stk_pmisclass',            'u z_pred K12 K22',                        'P'
    'stk_distrib_normal_pdf',   'z mu sigma',                              'density'
    'stk_distrib_normal_cdf',   'z mu sigma',                              'p q'
    'stk_distrib_normal_ei',    'z mu sigma minimize',                     'EI'
    'stk_distrib_normal_crps',  'z mu sigma',                              'CRPS'
    'stk_distrib_student_pdf',  'z nu mu sigma',                           'density'
    'stk_distrib_student_cdf',  'z nu mu sigma',                           'p q'
    'stk_distrib_student_ei',   'z nu mu sigma minimize',                  'EI'
    'stk_distrib_bivnorm_cdf',  'z mu1 mu2 sigma1 sigma2 rho',             'p q'
    'stk_paretofind',           'x',                                       'ndpos drank'
    'stk_isdominated',          'a b',                                     'isdom dpos'
    'stk_dominatedhv',          'y y_ref',                                 'hv'
    'stk_predict',              'model xi zi xp',                          'zp lambda mu K'
    'stk_predict_leaveoneout',  'model xi zi',                             'loo_pred loo_res'
    'stk_param_relik',          'model xi zi',                             'C covparam_diff lnv_diff'
    % These are watched only so that their own many calls are not taken for the script's.
    'stk_param_estim',          '',                                        ''
    'stk_param_init',           '',                                        ''
    'stk_param_init_lnv',       '',                                        ''};

words = @(column) regexp (table(:, column), '\S+', 'match');
functions = struct ('name', table(:, 1), 'inputs', words (2), 'outputs', words (3));

end
