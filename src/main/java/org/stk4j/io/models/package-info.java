/** The JSON form of saved models. */
@NullMarked
package org.stk4j.io.models;

import org.jspecify.annotations.NullMarked;
