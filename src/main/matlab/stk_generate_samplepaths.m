% STK_GENERATE_SAMPLEPATHS  Sample paths of a Gaussian process, computed by stk4j.
%
%   ZSIM = stk_generate_samplepaths (MODEL, XT, NB_PATHS) and
%   ZSIM = stk_generate_samplepaths (MODEL, XI, ZI, XT, NB_PATHS) stand in for STK's
%   function, and draw the same numbers from randn. NB_PATHS is 1 by default.
%
% See also: stk4j_dropins

function varargout = stk_generate_samplepaths (varargin)

varargout = answer ('stk_generate_samplepaths', @in_java, nargout, varargin);

end


function outputs = in_java (~, model, varargin)

require (nargin >= 3 && nargin <= 6, 'the number of arguments is wrong');
paths = 1;
if mod (nargin, 2) == 0
    paths = plain (varargin{end});
    varargin(end) = [];
end
require (isscalar (paths) && paths >= 1 && mod (paths, 1) == 0, 'the number of paths is not plain');
xt = plain (varargin{end});
xi = zeros (0, size (xt, 2));
if numel (varargin) == 3
    xi = plain (varargin{1});
    zi = plain (varargin{2});
    require (~ isempty (zi), 'there are no responses');
    name = pack_problem (model, xi, zi);
else
    name = pack_problem (model, xt, []);
end

points = [xi; xt];
require (all (isfinite (points(:))), 'a point is not finite');
[distinct, ~, place] = unique (points, 'rows');
if size (distinct, 1) == size (points, 1)
    distinct = points;
    place = 1:size (points, 1);
end
if ~ covariance_pays (name, size (distinct, 1) ^ 2)
    outputs = {};
    return
end

% Whatever can fail comes before the first random number.
n = size (xi, 1);
m = size (distinct, 1);
K = call_java ('covariance', name, model.param(:), model.dim, distinct(:), [], -1);
root = stk_cholcov (reshape (K, m, m));
if n > 0
    [~, packed] = pack_problem (model, xi, zi);
    weights = reshape (call_java ('predict', name, packed, xt(:), 2), size (xt, 1), []);
end

zsim = root' * randn (m, paths);
observed = zsim(place(1:n), :);
zsim = zsim(place(n+1:end), :);
if n > 0
    if any (model.lognoisevariance > -Inf)
        observed = observed + bsxfun (@times, exp (model.lognoisevariance(:) / 2), randn (n, paths));
    end
    zsim = zsim + weights(:, 3:n+2) * bsxfun (@minus, zi, observed);
end
outputs = {zsim};

end
