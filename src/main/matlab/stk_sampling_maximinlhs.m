% STK_SAMPLING_MAXIMINLHS  Best of many random Latin hypercubes, computed by stk4j.
%
%   X = stk_sampling_maximinlhs (N, DIM, BOX, NITER) stands in for STK's function, and
%   gives the same design from the same state of rand. BOX is the unit cube by default,
%   and NITER, the number of tries, is 1000.
%
% See also: stk4j_dropins

function varargout = stk_sampling_maximinlhs (varargin)

varargout = answer ('stk_sampling_maximinlhs', @in_java, nargout, varargin);

end


function outputs = in_java (~, n, dim, box, tries)

if nargin < 3 || isempty (dim)
    dim = 1;
end
if nargin < 4 || isempty (box)
    box = [];
else
    box = stk_hrect (box);
    dim = size (box, 2);
end
if nargin < 5 || isempty (tries)
    tries = 1000;
end
counts = plain ([n dim tries]);
require (numel (counts) == 3 && all (counts >= [2 1 1] & mod (counts, 1) == 0), ...
    'a size is not a whole number above 1');

java_calls ();  % Whatever can fail comes before the first random number.
per_try = 2 * n * dim;
per_batch = ceil (2 ^ 17 / per_try);
separation = -1;
for done = 0:per_batch:tries-1
    packed = call_java ('maximin', rand (per_try * min (per_batch, tries - done), 1), ...
        n, dim, separation);
    if ~ isscalar (packed)
        separation = packed(1);
        x = reshape (packed(2:end), n, dim);
    end
end

if isempty (box)
    outputs = {stk_dataframe(x)};
else
    outputs = {stk_dataframe(stk_rescale (x, [], box), box.colnames)};
end

end
