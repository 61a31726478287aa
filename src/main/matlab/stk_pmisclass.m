% STK_PMISCLASS  Probability of misclassification, computed by stk4j.
%
%   P = stk_pmisclass (U, Z_PRED, K12, K22) stands in for STK's function. Z_PRED has the
%   columns mean and var, and U is the threshold. With the covariances K12 and K22 of
%   observations to come, P is the probability to expect after them.
%
% See also: stk4j_dropins

function varargout = stk_pmisclass (varargin)

varargout = answer ('stk_pmisclass', @in_java, nargout, varargin);

end


function outputs = in_java (~, u, z_pred, K12, K22)

require (isa (z_pred, 'stk_dataframe') && isscalar (u), 'the prediction is not a dataframe');
if nargin < 5
    K12 = zeros (size (z_pred, 1), 0);
    K22 = [];
end
columns = get (z_pred, 'colnames');
z_pred = plain (z_pred);
means = z_pred(:, strcmp (columns, 'mean'));
variances = z_pred(:, strcmp (columns, 'var'));
K12 = plain (K12);
K22 = plain (K22);
[m, r] = size (K12);
require (m > 0 && m == numel (means) && all (size (K22) == r), 'the sizes do not agree');

outputs = {call_java('pmisclass', plain (u), means, variances, r, K12(:), K22(:))};

end
