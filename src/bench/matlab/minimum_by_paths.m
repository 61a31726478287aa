% The distribution of Branin's minimum after 15, 25 and 35 points, from 500 conditional paths on 1,600.

domain = [-5 0; 10 15];
points = stk_sampling_regulargrid (1600, 2, domain);
model = stk_model ('stk_materncov_aniso', 2);

for n = [15 25 35]
    x = stk_sampling_maximinlhs (n, 2, domain);
    z = stk_feval (@stk_testfun_braninhoo, x);
    model.param = stk_param_estim (model, x, z);
    minima = min (stk_generate_samplepaths (model, x, z, points, 500));
end
