% A script as users write them, with every form of call that stk4j_record saves.

clear all
rand ('state', 3);
randn ('state', 3);

box = [-5 0; 10 15];
xi = stk_sampling_halton_rr2 (25, 2, box);
zi = stk_testfun_braninhoo (xi);
xp = stk_sampling_regulargrid (16, 2, box);
designs = {stk_sampling_sobol(8, 2), stk_sampling_olhs(9, 4, [], [2 1 4 3]), ...
    stk_sampling_regulargrid([2 3], 2)};
spacing = [stk_mindist(xi), stk_filldist(xi, box), stk_phipcrit(xi, 20), stk_dist([0 0], [3 4])];

model = stk_model ('stk_materncov52_aniso', 2);
unfitted = stk_predict (model, xi, zi, xp);
param0 = stk_param_init (model, xi, zi, box);
model.param = stk_param_estim (model, xi, zi, param0);
[zp, lambda, mu, K] = stk_predict (model, xi, zi, xp);
[C, covparam_diff] = stk_param_relik (model, xi, zi);
[beta, sigma2] = stk_param_gls (model, xi, zi);
[loo_pred, loo_res] = stk_predict_leaveoneout (model, xi, zi);
prior = stk_predict (model, xp);
[no_responses, weights] = stk_predict (model, xi, [], xp);
k = stk_materncov52_aniso (model.param, xi, xp, 2);
root = stk_cholcov (stk_make_matcov (model, xp));
paths = stk_generate_samplepaths (model, [double(xi); double(xp)], 2);
[~, weights] = stk_predict (model, xi, [], [double(xi); double(xp)]);
paths = stk_conditioning (weights, zi, paths);
conditioned = stk_generate_samplepaths (model, xi, zi, xp, 3);

noisy = stk_model (@stk_gausscov_iso, 2);
noisy.lm = stk_lm_affine;
noisy.lognoisevariance = log (4);
noisy.param = [8; -2];
noisy.prior = struct ('mean', [7; -1], 'invcov', eye (2));
[C, covparam_diff, lnv_diff] = stk_param_relik (noisy, xi, zi);
posterior = stk_model_gpposterior (noisy, xi, zi);
updated = stk_predict (stk_model_update (posterior, [0 1], 30), xp);
with_kreq = stk_predict (noisy, {xi, get(posterior, 'kreq')}, zi, xp);
loo_pred = stk_predict_leaveoneout (posterior);
from_posterior = stk_generate_samplepaths (posterior, xp);
AKG = feval (stk_sampcrit_akg (posterior), xp);
EQI = feval (stk_sampcrit_eqi (posterior, 0.8), xp);

scaled = model;
scaled.lognoisevariance = stk_gaussiannoise_het0 (@(x) 1 + x(:, 2), 2);
[C, covparam_diff, lnv_diff] = stk_param_relik (scaled, xi, zi);
with_factor = stk_predict (scaled, xi, zi, xp);
[param, noise] = stk_param_estim (scaled, xi, zi + randn (25, 1), model.param, ...
    scaled.lognoisevariance);

seasonal = model;
seasonal.lm = @(x) [ones(size (x, 1), 1), sin(x(:, 1))];
with_own_trend = stk_predict (seasonal, xi, zi, xp);

discrete = stk_model ('stk_discretecov', model, xp);
on_indices = stk_predict (discrete, [1; 5; 9], [1; 2; 0], []);
k = stk_discretecov (discrete.param, [1; 2], [2; 3]);

m = zp.mean;
s = sqrt (zp.var);
EI = stk_sampcrit_ei_eval (m, s, zi);
P = stk_pmisclass (50, zp);
P_after = stk_pmisclass (50, zp, K(:, 3), K(3, 3));
[a, b, z] = stk_halfpintl (randn (9, 1), randn (9, 1));

EI_single = stk_sampcrit_ei_eval (single (m), single (s), 40.1);
AKG_single = stk_sampcrit_akg_eval (single (m(1:5)), s(1:5), m(6:16), s(6:16), K(1:5, 6:16));
p_single = stk_distrib_normal_cdf (single (m), 40.1, s);
zp_single = stk_predict (model, single (double (xi)), single (double (zi)), single (double (xp)));
rough = stk_predict (setfield (noisy, 'param', single ([8.1; -2.1])), xi, zi, xp);

y = rand (8, 2);
EHVI = stk_sampcrit_ehvi_eval (rand (5, 2), rand (5, 2), y, [1 1]);
EMMI = stk_sampcrit_emmi_eval (rand (5, 2), rand (5, 2), y);
[ndpos, drank] = stk_paretofind (y);
isdom = stk_isdominated (rand (4, 2), y);
hv = stk_dominatedhv (y, [1 1]);

z = randn (6, 1);
density = stk_distrib_normal_pdf (z);
[p, q] = stk_distrib_normal_cdf (z, 1, 2);
EI = stk_distrib_normal_ei (0, z, 2, true);
CRPS = stk_distrib_normal_crps (z, 0, 2);
density = stk_distrib_student_pdf (z, 4);
p = stk_distrib_student_cdf (z, 4, 1, 2);
EI = stk_distrib_student_ei (z, 4);
p = stk_distrib_bivnorm_cdf ([z z], 0, 1, 1, 2, 0.3);
next_draws = [rand(), randn()];
