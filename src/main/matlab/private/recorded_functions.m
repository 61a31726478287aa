% RECORDED_FUNCTIONS  The STK functions that stk4j_record watches, with their variables' names.
%
%   STK's own code calls the building blocks all the time; only the script's calls of them count.
%   A function without outputs here draws at random, so that no case could check it.

function functions = recorded_functions ()

data = 'model xi zi';
main = {
    'stk_sampcrit_ei_eval',      'zp_mean zp_std zi',                      'EI'
    'stk_sampcrit_akg_eval',     'zc_mean zc_std zr_mean zr_std zcr_cov',  'AKG'
    'stk_sampcrit_ehvi_eval',    'zp_mean zp_std zi zr',                   'EHVI'
    'stk_sampcrit_emmi_eval',    'zp_mean zp_std zi nsimu',                'EMMI'
    'stk_halfpintl',             'a b',                                    'a_out b_out z'
    'stk_pmisclass',             'u z_pred K12 K22',                       'P'
    'stk_distrib_normal_pdf',    'z mu sigma',                             'density'
    'stk_distrib_normal_cdf',    'z mu sigma',                             'p q'
    'stk_distrib_normal_ei',     'z mu sigma minimize',                    'EI'
    'stk_distrib_normal_crps',   'z mu sigma',                             'CRPS'
    'stk_distrib_student_pdf',   'z nu mu sigma',                          'density'
    'stk_distrib_student_cdf',   'z nu mu sigma',                          'p q'
    'stk_distrib_student_ei',    'z nu mu sigma minimize',                 'EI'
    'stk_distrib_bivnorm_cdf',   'z mu1 mu2 sigma1 sigma2 rho',            'p q'
    'stk_paretofind',            'x',                                      'ndpos drank'
    'stk_isdominated',           'a b',                                    'isdom dpos'
    'stk_dominatedhv',           'y y_ref',                                'hv'
    'stk_predict',               [data ' xp'],                             'zp lambda mu K'
    'stk_predict_leaveoneout',   data,                                     'loo_pred loo_res'
    'stk_generate_samplepaths',  [data ' xt nb_paths'],                    'zsim'
    'stk_conditioning',          'lambda zi zsim xi_ind noise_sim',        'zsimc'
    'stk_param_relik',           data,                                     'C covparam_diff lnv_diff'
    'stk_param_gls',             data,                                     'beta sigma2 L'
    'stk_param_init_lnv',        data,                                     'lnv'
    'stk_param_estim',           [data ' param0 lnv0 criterion'],          'param lnv info'};

blocks = [{
    'stk_param_init',            [data ' box'],                            'param lnv'
    'stk_make_matcov',           'model x0 x1 pairwise',                   'K P'
    'stk_cholcov',               'A',                                      'C epsi'
    'stk_rbf_matern',            'nu h diff',                              'k'
    'stk_sampling_regulargrid',  'n dim box',                              'x'
    'stk_sampling_halton_rr2',   'n dim box',                              'x'
    'stk_sampling_vdc_rr2',      'n j',                                    'x'
    'stk_sampling_sobol',        'n dim box do_skip',                      'x'
    'stk_sampling_olhs',         'n dim box permut extended',              'x'
    'stk_dist',                  'x y pairwise',                           'd'
    'stk_mindist',               'x',                                      'd'
    'stk_filldist',              'x y',                                    'fd'
    'stk_phipcrit',              'x p',                                    'd'
    'stk_testfun_truss3_vol',    'x const',                                'v'
    'stk_testfun_truss3_bb',     'x const',                                'z'}
    family('stk_%s', covariance_names (), 'param x y diff pairwise', 'K')
    family('stk_rbf_%s', 'exponential gauss matern32 matern52 spherical', 'h diff', 'k')
    family('stk_sampling_%s', 'maximinlhs randomlhs randunif nestedlhs nesteddesign', '', '')
    family('stk_testfun_%s', ...
        'braninhoo goldsteinprice twobumps borehole hartman3 hartman4 hartman6', 'x', 'y')];

table = [main; blocks];
words = @(column) regexp (table(:, column), '\S+', 'match');
functions = struct ('name', table(:, 1), 'inputs', words (2), 'outputs', words (3), ...
    'is_building_block', num2cell ((1:size (table, 1))' > size (main, 1)));

end


function names = covariance_names ()

names = [regexprep('expcov gausscov materncov materncov32 materncov52 sphcov', ...
    '(\w+)', '$1_iso $1_aniso') ' discretecov'];

end


function rows = family (pattern, names, inputs, outputs)

names = strsplit (names)';
rows = [strrep(pattern, '%s', names), repmat({inputs, outputs}, size (names))];

end
