% A script as users write them, which calls every function that stk4j_record saves.

clear all
rand ('state', 3);
randn ('state', 3);

box = [-5 0; 10 15];
xi = stk_sampling_maximinlhs (25, 2, box, 10);
zi = stk_feval (@stk_testfun_braninhoo, xi);
xp = stk_sampling_regulargrid (16, 2, box);

model = stk_model ('stk_materncov52_aniso', 2);
unfitted = stk_predict (model, xi, zi, xp);
model.param = stk_param_estim (model, xi, zi);
[zp, lambda, mu, K] = stk_predict (model, xi, zi, xp);
[C, covparam_diff] = stk_param_relik (model, xi, zi);
[loo_pred, loo_res] = stk_predict_leaveoneout (model, xi, zi);
prior = stk_predict (model, xp);

noisy = stk_model (@stk_gausscov_iso, 2);
noisy.lm = stk_lm_affine;
noisy.lognoisevariance = log (4);
noisy.param = [8; -2];
noisy.prior = struct ('mean', [7; -1], 'invcov', eye (2));
[C, covparam_diff, lnv_diff] = stk_param_relik (noisy, xi, zi);
posterior = stk_model_gpposterior (noisy, xi, zi);
updated = stk_predict (stk_model_update (posterior, [0 1], 30), xp);
loo_pred = stk_predict_leaveoneout (posterior);
AKG = feval (stk_sampcrit_akg (posterior), xp);

m = zp.mean;
s = sqrt (zp.var);
EI = stk_sampcrit_ei_eval (m, s, zi);
P = stk_pmisclass (50, zp);
[a, b, z] = stk_halfpintl (randn (9, 1), randn (9, 1));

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
