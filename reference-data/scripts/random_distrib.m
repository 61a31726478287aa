% RANDOM_DISTRIB  Have STK answer about COUNT fresh calls of the distributions.

function random_distrib (folder, count)

for k = 1:ceil (count / 8)
    name = sprintf ('random_%d', k);
    record = @(func, varargin) record_criterion (folder, ['stk_distrib_' func], name, varargin{:});
    n = randi (30);
    sigma = 10 ^ (8 * rand - 4) * (0.1 + rand (n, 1));
    mu = 10 * sigma .* randn (n, 1);
    z = mu + sigma .* randn (n, 1) * 10 ^ rand;
    nu = 10 .^ (3 * rand (n, 1) - 0.5);

    record ('normal_pdf', z, mu, sigma);
    record ('normal_cdf', z, mu, sigma);
    record ('normal_ei', z, mu, sigma, rand < 0.5);
    record ('normal_crps', z, mu, sigma);
    record ('student_pdf', z, nu, mu, sigma);
    record ('student_cdf', z, nu, mu, sigma);
    record ('student_ei', z, nu, mu, sigma, rand < 0.5);
    record ('bivnorm_cdf', [z 3*randn(n, 1)], mu, randn, sigma, 0.5 + rand, tanh (2 * randn (n, 1)));
end

end
