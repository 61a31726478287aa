% COVARIANCE  The outputs of the covariance function NAME: from Java if the matrix is large.
%
%   That holds too within a call that STK answers, as the matrix is the same to rounding.

function outputs = covariance (name, count, args)

mode = routing ();
large = numel (args) >= 3 && ~ (numel (args) == 5 && isequal (args{5}, true)) ...
    && covariance_pays (name, size (args{2}, 1) * size (args{3}, 1));

if large && ~ strcmp (mode, 'off')
    restore = onCleanup (@() routing (mode));
    routing ('on');
    outputs = answer (name, @(~, varargin) in_java (name, varargin{:}), count, args);
else
    if strcmp (mode, 'on')
        tally (name, 'too small to gain');
    end
    own = stk_own (name);
    outputs = {};
    [outputs{1:count}] = own (args{:});
end

end


function outputs = in_java (name, param, x, y, index, pairwise)

if nargin < 5
    index = -1;
end
x = plain (x);
y = plain (y);
[n, dim] = size (x);
require (dim > 0 && size (y, 2) == dim && isvector (param) && isscalar (index) ...
    && mod (index, 1) == 0 && (nargin < 6 || isequal (pairwise, false)), 'the sizes do not agree');

if size (y, 1) == n && all (x(:) == y(:))
    y = [];  % Java then works out one triangle only.
end
K = call_java ('covariance', name, plain (param(:)), dim, x(:), y(:), plain (index));
outputs = {reshape(K, n, [])};

end
