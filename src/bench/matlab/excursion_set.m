% Where does Branin exceed 80? Eight points, each chosen of 300 to cut the expected misclassification most.

domain = [-5 0; 10 15];
points = stk_sampling_randunif (1000, 2, domain);
x = stk_sampling_maximinlhs (12, 2, domain);
z = stk_feval (@stk_testfun_braninhoo, x);
model = stk_model ('stk_materncov52_aniso', 2);

for step = 1:8
    model.param = stk_param_estim (model, x, z);
    [prediction, ~, ~, K] = stk_predict (model, x, z, points);
    expected = inf (300, 1);
    for j = find (diag (K(1:300, 1:300)) > 1e-6)'
        expected(j) = mean (stk_pmisclass (80, prediction, K(:, j), K(j, j)));
    end
    [~, best] = min (expected);
    x = [x; points(best, :)];
    z = [z; stk_feval(@stk_testfun_braninhoo, points(best, :))];
end
