% Draws conditional sample paths, to see how low the function may go.
% The twin of Simulation.java.

[xi, zi] = stk_dataset_twobumps ('noiseless');
xt = stk_sampling_regulargrid (9, 1, [-1; 1]);
model = stk_model ('stk_materncov52_iso', 1);
model.param = [log(0.5); log(1 / 0.4)];

randn ('state', 1);
zsim = double (stk_generate_samplepaths (model, xi, zi, xt, 200000));
show ('mean', mean (zsim, 2));
show ('var', var (zsim, 0, 2));
show ('expected minimum', mean (min (zsim)));
