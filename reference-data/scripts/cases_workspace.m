% A case as users save one: a whole workspace, with dataframes and variables of other kinds.

function cases_workspace (folder)

model = stk_model ('stk_materncov52_iso', 1);
model.param = [0; 1];
model.lm = stk_lm_affine;
xi = stk_sampling_regulargrid (4, 1);
zi = sin (3 * xi);
xp = [0.2; 0.5; 0.9];
zp = stk_predict (model, xi, zi, xp);
model.covariance_type = func2str (model.covariance_type);

others = {1, 'a'};
complex_number = 1i;
cube = ones (2, 2, 2);
sparse_matrix = sparse ([1 0 0; 0 0 2]);
bytes = uint8 ([1 200]);
source = ['STK ' stk_version()];

file = fullfile (folder, 'stk_predict', 'workspace.mat');
clear folder
save ('-v7', file, setdiff (who (), {'file'}){:});

end
