% COVARIANCE_PAYS  Whether Java is the faster for so many ENTRIES of the covariance NAME.
%
%   STK takes some 600 ns an entry for the general Matern, 45 for the other two, and else 15.

function result = covariance_pays (name, entries)

result = entries >= 40000 || (entries >= 10000 && strncmp (name, 'stk_matern', 10)) ...
    || (entries >= 400 && strncmp (name, 'stk_materncov_', 14));

end
