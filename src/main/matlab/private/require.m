% REQUIRE  Leave the call to STK, for this REASON, unless it is COVERED.

function require (covered, reason)

if ~ covered
    error ('stk4j:NotCovered', '%s', reason);
end

end
