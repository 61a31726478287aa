% COVARIANCE_PAYS  Whether Java is the faster for so many ENTRIES of the covariance NAME.
%
%   The general Matern's Bessel functions take STK many times longer than a closed form.

function result = covariance_pays (name, entries)

result = entries >= 40000 || (entries >= 2000 && strncmp (name, 'stk_materncov_', 14));

end
