% A Matern 5/2 posterior of the borehole function, updated 100 times at the least known of 10,000 points.

domain = [0.05 100 63070 990 63.1 700 1120 9855; 0.15 50000 115600 1110 116 820 1680 12045];
candidates = stk_sampling_randunif (10000, 8, domain);
x = stk_sampling_maximinlhs (40, 8, domain);
posterior = stk_model_gpposterior (stk_model ('stk_materncov52_aniso', 8), x, stk_testfun_borehole (x));

for step = 1:100
    prediction = stk_predict (posterior, candidates);
    [~, least_known] = max (prediction.var);
    x = candidates(least_known, :);
    posterior = stk_model_update (posterior, x, stk_testfun_borehole (x));
end
