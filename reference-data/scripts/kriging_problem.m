% KRIGING_PROBLEM  Draw data and a model for them.
%
%   NOISE is 'none', 'known' or 'each'. V holds the variables of a case, whose
%   model is a plain struct; MODEL is the same model as STK wants it. The
%   condition number of its covariance matrix is below CONDITION, 1e4 by default.

function [v, model] = kriging_problem (type, order, noise, dim, spare, condition)

if nargin < 6
    condition = 1e4;
end

n = nchoosek (dim + max (order, 0), dim) + spare;
v.model = struct ('covariance_type', type, 'order', order);
switch noise
    case 'known'
        v.model.lognoisevariance = round (-400 * rand () - 100) / 100;
    case 'each'
        v.model.lognoisevariance = round (-400 * rand (n, 1) - 100) / 100;
end

% Multiples of 1/1024 are short in a file.
v.xi = zeros (n, dim);
for k = 1:dim
    v.xi(:, k) = round (1024 * (randperm (n)' - 0.6 * rand (n, 1)) / n) / 1024;
end
v.zi = round (1024 * (sin (v.xi * (7:-1:8-dim)') + cos (5 * prod (v.xi, 2)) ...
    + 0.3 * randn (n, 1))) / 1024;

ranges = 1 + (dim - 1) * ~ isempty (strfind (type, 'aniso'));
param = [randn(); 0.5 * rand(ranges, 1) - 0.7 - log10(condition / 1e4) / 4];
first_range = 2;
if strncmp (type, 'stk_materncov_', 14)
    param = [param(1); 3 * rand() - 0.7; param(2:end)];
    first_range = 3;
end
while true
    v.model.param = round (64 * param) / 64;
    model = stk_model_of (v.model, dim);
    if cond (stk_make_matcov (model, v.xi)) < condition
        return
    end
    param(first_range:end) += 0.25;
end

end


function model = stk_model_of (plain, dim)

model = stk_model (plain.covariance_type, dim);
model.param = plain.param;
model.lm = stk_lm_polynomial (plain.order);
if isfield (plain, 'lognoisevariance')
    model.lognoisevariance = plain.lognoisevariance;
end

end
